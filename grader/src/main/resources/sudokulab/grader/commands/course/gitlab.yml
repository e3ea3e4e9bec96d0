# Runs "check" on each push. Open the pipeline's Tests tab to read the result.
check:
  image: eclipse-temurin:17-jdk
  timeout: 15m
  script:
    - sh sudokulab check --full --junit check.xml
  artifacts:
    when: always
    reports:
      junit: check.xml
