@echo off
rem Finds a Python for scripts\start.py. ASCII only: cmd reads this file in the local code page.
setlocal
title Yobigoe
set "scripts=%~dp0scripts"
set "recent=import sys; sys.exit(sys.version_info < (3, 11))"
set "options=%*"
if not defined options set "options=--ask"
if not exist "%scripts%\start.py" goto zipped

set "python=py -3"
%python% -c "%recent%" >nul 2>&1
if "%errorlevel%"=="0" goto start
set "python=python"
%python% -c "%recent%" >nul 2>&1
if "%errorlevel%"=="0" goto start
chcp 65001 >nul
type "%scripts%\no-python.txt"
goto failed

:start
%python% "%scripts%\start.py" %options%
if "%errorlevel%"=="0" exit /b 0
goto failed

:zipped
echo Extract the whole ZIP file first, then start this file in the new folder.

:failed
pause
exit /b 1
