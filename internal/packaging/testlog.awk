# Shortens the output of "go test -v" to a line for each package that passes, and
# ends with what was skipped. It fails unless the last line is PASSED.

{ passed = $0 == "PASSED" }
passed || /^=== (RUN|PAUSE|CONT)|^ *--- (PASS|SKIP)/ { next }

sub(/^ +[^ ]+\.go:[0-9]+: skipped: /, "") {
	if (!skips[$0]++) reasons[++count] = $0
	next
}

/^(ok  |\?   )\t/ { held = "" }
{ held = held $0 "\n" }
/^(ok  |\?   |FAIL)\t/ { printf "%s", held; fflush(); held = "" }

END {
	printf "%s", held
	for (i = 1; i <= count; i++)
		printf "%s%s, %d test%s%s", i == 1 ? "Skipped: " : "; ", reasons[i], skips[reasons[i]], skips[reasons[i]] == 1 ? "" : "s", i == count ? ".\n" : ""
	exit !passed
}
