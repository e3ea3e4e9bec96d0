<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>sudokulab</groupId>
    <artifactId>sudokulab</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>labs</artifactId>
  <description>The classes that students fill in, with their tests.</description>

  <properties>
    <!-- The tests fail on stubs, as they should. They are compiled here, and run in reference/ on the solutions. -->
    <skipTests>true</skipTests>
  </properties>

  <dependencies>
    <dependency><groupId>sudokulab</groupId><artifactId>kit</artifactId><version>${project.version}</version></dependency>
  </dependencies>
</project>
