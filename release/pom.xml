<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>sudokulab</groupId>
    <artifactId>sudokulab</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>release</artifactId>
  <description>The archive that needs only a JDK, and the tests that use the built jars as people do.</description>

  <dependencies>
    <dependency><groupId>sudokulab</groupId><artifactId>grader</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>sudokulab</groupId><artifactId>reference</artifactId><version>${project.version}</version></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals><goal>java</goal></goals>
            <configuration>
              <mainClass>sudokulab.release.Completion</mainClass>
              <arguments><argument>${project.build.directory}/completion.bash</argument></arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>single</goal></goals>
            <configuration>
              <finalName>sudokulab-${project.version}</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <descriptors><descriptor>src/assembly/release.xml</descriptor></descriptors>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <!-- The tests make paths with accents, which Java cannot do in the C locale. -->
          <environmentVariables><LC_ALL>C.UTF-8</LC_ALL></environmentVariables>
          <systemPropertyVariables><release.version>${project.version}</release.version></systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
