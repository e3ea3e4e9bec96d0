<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>sudokulab</groupId>
    <artifactId>sudokulab</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>grader</artifactId>
  <description>Runs, judges and reports on submissions. It holds no solver and no hidden puzzle.</description>

  <properties>
    <main.class>sudokulab.grader.commands.Main</main.class>
  </properties>

  <dependencies>
    <dependency><groupId>sudokulab</groupId><artifactId>formats</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId></dependency>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-databind</artifactId></dependency>
    <dependency><groupId>com.fasterxml.jackson.dataformat</groupId><artifactId>jackson-dataformat-csv</artifactId></dependency>
    <dependency><groupId>org.dhatim</groupId><artifactId>fastexcel-reader</artifactId><version>0.20.2</version></dependency>
    <dependency><groupId>commons-io</groupId><artifactId>commons-io</artifactId><version>2.22.0</version></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-compress</artifactId><version>1.28.0</version></dependency>
    <dependency><groupId>org.tukaani</groupId><artifactId>xz</artifactId><version>1.12</version></dependency>
    <dependency><groupId>org.jsoup</groupId><artifactId>jsoup</artifactId><version>1.24.1</version></dependency>
    <dependency><groupId>org.commonmark</groupId><artifactId>commonmark</artifactId><version>0.33.0</version></dependency>
    <dependency><groupId>org.commonmark</groupId><artifactId>commonmark-ext-gfm-tables</artifactId><version>0.33.0</version></dependency>
    <dependency><groupId>org.commonmark</groupId><artifactId>commonmark-ext-heading-anchor</artifactId><version>0.33.0</version></dependency>
    <dependency>
      <groupId>org.apache.pdfbox</groupId><artifactId>pdfbox</artifactId><version>3.0.8</version>
      <!-- Only PDFs that are locked with a certificate need it, and it would double the handout. -->
      <exclusions><exclusion><groupId>org.bouncycastle</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>org.eclipse.jgit</groupId><artifactId>org.eclipse.jgit</artifactId><version>7.8.1.202611041320-r</version></dependency>
    <!-- Without a logger, JGit would say on every run that it has none. -->
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-nop</artifactId><version>2.0.20</version></dependency>
    <dependency><groupId>org.ow2.asm</groupId><artifactId>asm-commons</artifactId><version>9.11.1</version></dependency>
    <dependency><groupId>gg.jte</groupId><artifactId>jte-runtime</artifactId></dependency>
    <!-- Task tests are compiled against these, and take those that they need with them into the sandbox. -->
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>compile</scope></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter-engine</artifactId></dependency>
    <dependency><groupId>org.junit.platform</groupId><artifactId>junit-platform-launcher</artifactId></dependency>
    <dependency>
      <groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.7</version><scope>compile</scope>
      <!-- Only soft assertions and assumptions need it, and it is three times as large as AssertJ. -->
      <exclusions><exclusion><groupId>net.bytebuddy</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>org.pitest</groupId><artifactId>pitest</artifactId><version>1.30.2</version><scope>test</scope></dependency>
    <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId><scope>test</scope></dependency>
    <dependency><groupId>com.tngtech.archunit</groupId><artifactId>archunit</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.seleniumhq.selenium</groupId><artifactId>selenium-chrome-driver</artifactId><scope>test</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>gg.jte</groupId>
        <artifactId>jte-maven-plugin</artifactId>
        <configuration>
          <sourceDirectory>${project.basedir}/src/main/jte</sourceDirectory>
          <contentType>Html</contentType>
          <trimControlStructures>true</trimControlStructures>
        </configuration>
        <executions>
          <execution><phase>generate-sources</phase><goals><goal>generate</goal></goals></execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <!-- As the launcher runs the grader. -->
        <configuration><argLine>-XX:TieredStopAtLevel=1</argLine></configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <argLine>-XX:TieredStopAtLevel=1</argLine>
          <classesDirectory>${project.build.outputDirectory}</classesDirectory>
        </configuration>
      </plugin>
      <plugin><artifactId>maven-shade-plugin</artifactId></plugin>
    </plugins>
  </build>

  <profiles>
    <!-- mvn -Pmutation -pl grader -am test-compile: how many faults in judge and score their tests notice. -->
    <profile>
      <id>mutation</id>
      <properties><mutated>sudokulab.grader.grading.judge.*,sudokulab.grader.grading.score.*</mutated></properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency><groupId>org.pitest</groupId><artifactId>pitest-junit5-plugin</artifactId><version>1.2.3</version></dependency>
            </dependencies>
            <configuration>
              <targetClasses>${mutated}</targetClasses>
              <targetTests>${mutated}</targetTests>
              <mutationThreshold>90</mutationThreshold>
              <outputFormats>HTML,CSV</outputFormats>
              <jvmArgs><arg>-XX:TieredStopAtLevel=1</arg><arg>-Drepository.root=${repository.root}</arg></jvmArgs>
            </configuration>
            <executions>
              <execution><phase>test-compile</phase><goals><goal>mutationCoverage</goal></goals></execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
