<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>sudokulab</groupId>
    <artifactId>sudokulab</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>benchmark</artifactId>
  <description>Benchmarks of the solver and the grader. They are not shipped.</description>

  <properties>
    <main.class>sudokulab.benchmark.solver.SolverBenchmark</main.class>
  </properties>

  <dependencies>
    <dependency><groupId>sudokulab</groupId><artifactId>reference</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.ow2.sat4j</groupId><artifactId>org.ow2.sat4j.core</artifactId><version>2.3.6</version></dependency>
    <dependency><groupId>org.choco-solver</groupId><artifactId>choco-solver</artifactId><version>6.0.2</version></dependency>
  </dependencies>

  <profiles>
    <!-- mvn -Pbenchmark -DskipTests package: also makes target/benchmark.jar, which is too large to make every time. -->
    <profile>
      <id>benchmark</id>
      <build><plugins><plugin><artifactId>maven-shade-plugin</artifactId></plugin></plugins></build>
    </profile>
  </profiles>
</project>
