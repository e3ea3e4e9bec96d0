<?xml version="1.0" encoding="UTF-8"?>
<!-- Fetches japicmp for .ci/api. It is no module of the build. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>sudokulab</groupId>
  <artifactId>api-check</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <dependencies>
    <dependency><groupId>com.github.siom79.japicmp</groupId><artifactId>japicmp</artifactId><version>0.27.0</version></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin><artifactId>maven-dependency-plugin</artifactId><version>3.9.0</version></plugin>
    </plugins>
  </build>
</project>
