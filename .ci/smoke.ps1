# An instructor's and a student's first commands, typed into PowerShell on any system. Run it in a clone.
$ErrorActionPreference = 'Stop'
$PSNativeCommandUseErrorActionPreference = $true

$clone = Split-Path $PSScriptRoot
$launcher = Join-Path $clone ($IsWindows ? 'sudokulab.cmd' : 'sudokulab')
$desk = Join-Path ([IO.Path]::GetTempPath()) "R & D (Łódź 北京) $PID!"
New-Item -ItemType Directory $desk | Set-Location

& $launcher doctor
& $launcher demo --out results
$grades = (Get-Content results/results.json -Raw | ConvertFrom-Json).submissions
$scores = ($grades | Sort-Object id | ForEach-Object { "$($_.id) $([double] $_.score)" }) -join ', '
$expected = 'compile-error 0, extra-credit 40, hard-coded-path 38, ignores-boxes 0, plain-backtracking 40, ' +
    'prints-only 34, written-in-python 0, wrong-file-name 33.5'
if ($scores -ne $expected) { throw "The sample class got $scores, and not $expected." }
& $launcher export jplag results --out sources

& $launcher new lab --from easy-lab --seed 'a,b=='
& $launcher handout lab --out lab.zip
[IO.Compression.ZipFile]::ExtractToDirectory("$desk/lab.zip", "$desk/student")
Set-Location student/lab
$source = 'src/main/java/sudokulab/easylab/Elimination.java'
Copy-Item "$clone/reference/$source" $source
Set-Content name.txt 'José Müller'
.\sudokulab run
.\sudokulab check
.\sudokulab pack
if (-not (Test-Path submission.zip)) { throw 'pack wrote no zip.' }

Set-Location $clone
Remove-Item -LiteralPath $desk -Recurse -Force
