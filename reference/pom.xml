<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>sudokulab</groupId>
    <artifactId>sudokulab</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>reference</artifactId>
  <description>The starter's classes filled in, and the tools that need a solver.</description>

  <properties>
    <main.class>sudokulab.reference.cli.Main</main.class>
  </properties>

  <dependencies>
    <dependency><groupId>sudokulab</groupId><artifactId>formats</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId></dependency>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-databind</artifactId></dependency>
    <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId><scope>test</scope></dependency>
    <dependency><groupId>com.tngtech.archunit</groupId><artifactId>archunit</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.seleniumhq.selenium</groupId><artifactId>selenium-chrome-driver</artifactId><scope>test</scope></dependency>
  </dependencies>

  <build>
    <resources>
      <resource><directory>src/main/resources</directory></resource>
      <!-- verify warns of a hidden puzzle that is also a public one. -->
      <resource>
        <directory>../testdata/public</directory>
        <targetPath>sudokulab/reference/verify/public</targetPath>
        <excludes><exclude>**/*Solution.txt</exclude></excludes>
      </resource>
    </resources>
    <plugins>
      <!-- The students' own tests and the hidden ones run here, against the filled-in classes. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <goals><goal>add-test-source</goal></goals>
            <configuration>
              <sources><source>../starter/labs/src/test/java</source><source>../testdata/hidden-tests</source></sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration><classesDirectory>${project.build.outputDirectory}</classesDirectory></configuration>
      </plugin>
      <plugin><artifactId>maven-shade-plugin</artifactId></plugin>
    </plugins>
  </build>
</project>
