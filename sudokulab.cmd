@echo off
rem Runs the grader, or with "reference" first, the reference. It needs only a JDK, except in a clone,
rem where it has Maven build the jar whenever a source has changed.
rem Paths may hold spaces, brackets or an exclamation mark, so each is quoted and none stands in a block.
setlocal EnableExtensions DisableDelayedExpansion
set "LAB=%~dp0"

rem An old runtime often stands first on the PATH, so the java beside javac is tried before it.
set "JAVA="
if defined JAVA_HOME set "JAVA_HOME=%JAVA_HOME:"=%"
if defined JAVA_HOME call :use "%%JAVA_HOME%%\bin\java.exe"
if not defined JAVA set "JAVA_HOME="
for %%J in (javac.exe) do set "BIN=%%~dp$PATH:J"
if not defined JAVA if defined BIN call :use "%%BIN%%java.exe"
if not defined JAVA call :use java.exe
if defined JAVA goto choose
echo sudokulab needs a JDK, 17 or newer, and found none in JAVA_HOME or on the PATH. 1>&2
exit /b 2

:choose
rem The grader's "new" has the reference make the puzzles.
set "PROGRAM=reference"
if not "%~1"=="new" goto program
call :find
if errorlevel 1 exit /b 2

:program
set "PROGRAM=grader"
if "%~1"=="reference" set "PROGRAM=reference"
call :find
if errorlevel 1 exit /b 2
if exist "%JAR%" goto start
echo "%JAR%" is missing. Extract the whole zip first. 1>&2
exit /b 2

:start
if "%PROGRAM%"=="reference" goto reference
"%JAVA%" -XX:TieredStopAtLevel=1 -jar "%JAR%" %*
exit /b %ERRORLEVEL%

rem All arguments but the first have to be gathered one by one.
:reference
set "REST="
:gather
shift
if [%1]==[] goto gathered
set REST=%REST% %1
goto gather
:gathered
"%JAVA%" -jar "%JAR%" %REST%
exit /b %ERRORLEVEL%

rem Sets JAR to the jar of PROGRAM. In a clone, builds it first if it is missing or older than a source.
:find
set "JAR=%LAB%lib\%PROGRAM%.jar"
if not exist "%LAB%%PROGRAM%\pom.xml" exit /b 0
set "JAR=%LAB%%PROGRAM%\target\%PROGRAM%.jar"
if not exist "%JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:LAB; $built = (Get-Item -LiteralPath $env:JAR).LastWriteTime; $all = @(Get-Item pom.xml, starter/kit/pom.xml, formats/pom.xml, %PROGRAM%/pom.xml) + @(Get-ChildItem -Recurse starter/kit/src/main, formats/src/main, %PROGRAM%/src/main); exit @($all | Where-Object { $_.LastWriteTime -gt $built }).Count" <nul
if not errorlevel 1 exit /b 0

:build
echo Building %PROGRAM%.jar ... 1>&2
pushd "%LAB%"
call mvn -B -q -Dstyle.color=never -Dmaven.test.skip=true -pl %PROGRAM% -am package <nul 1>&2
set "STATUS=%ERRORLEVEL%"
popd
if "%STATUS%"=="0" exit /b 0
echo Maven could not build %PROGRAM%.jar. Is mvn on the PATH? 1>&2
exit /b 2

:use
"%~1" -fullversion 2>&1 | findstr /r /c:"version .1[7-9]" /c:"version .[2-9][0-9]" >nul
if not errorlevel 1 set "JAVA=%~1"
exit /b 0
