<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>sudokulab</groupId>
    <artifactId>sudokulab</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>kit</artifactId>
  <description>The code that students are given. It uses only the JDK and holds no solving logic.</description>

</project>
