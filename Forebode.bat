@echo off
rem Double-click this on Windows to start Forebode.
setlocal
title Forebode
if not exist "%~dp0run.py" goto zipped

rem Windows has a stand-in named python that only opens its store, so each name is asked to run something.
set "python=py -3"
call %python% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul && goto run
set "python=python"
call %python% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul && goto run

echo Forebode needs Python 3.11 or newer, and this computer has none, or only an older one.
echo Install it from https://www.python.org/downloads/ and double-click this file again.
goto stop

:zipped
echo This file needs the rest of Forebode beside it. If that is in a ZIP file, choose Extract All first.
goto stop

:run
call %python% "%~dp0run.py" %* && exit /b 0
echo Forebode has stopped.

:stop
pause
exit /b 1
