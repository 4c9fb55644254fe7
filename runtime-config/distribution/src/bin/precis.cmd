@echo off
rem Runs Precis on the Java of JAVA_HOME or the PATH. JAVA_OPTS adds options for it, such as -Xmx4g.
setlocal
for %%F in ("%~dp0..") do set "home=%%~fF"

set "java=java.exe"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"

if not defined OMP_NUM_THREADS set "OMP_NUM_THREADS=1"

set "kind=short"
for %%C in (serve worker) do if "%~1"=="%%C" set "kind=server"
for %%C in (batch evaluate train) do if "%~1"=="%%C" set "kind=batch"

"%java%" "@%home%\conf\common.options" "@%home%\conf\%kind%.options" %JAVA_OPTS% ^
  "-Dprecis.home=%home%" -cp "%home%\boot\*" dev.precis.launcher.Launcher %*
exit /b %errorlevel%
