#!/bin/sh
# Stands in for zhupi-engine. Its nth run keeps the job as job-n.json and then does what run-n.sh says.
cd "$(dirname "$0")" || exit
read -r job
run=1
while [ -e "job-$run.json" ]; do run=$((run + 1)); done
printf '%s\n' "$job" > "job-$run.json"
. "./run-$run.sh"
