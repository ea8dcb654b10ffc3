package cli

import (
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

func TestManPageHasEveryCommandAndFlag(t *testing.T) {
	page := strings.ReplaceAll(run(t, "", "__man").stdout, `\-`, "-")
	entries := strings.Split(page, ".SS\n")
	for commands := (Program{}).rootCommand().Commands(); len(commands) > 0; {
		command := commands[0]
		commands = slices.Concat(commands[1:], command.Commands())
		i := slices.IndexFunc(entries, func(entry string) bool { return strings.HasPrefix(entry, command.CommandPath()) })
		if command.Hidden != (i < 0) {
			t.Fatalf("%s is entry %d of the page", command.CommandPath(), i)
		}
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			if !strings.Contains(entries[i], "--"+flag.Name+`\fI`) {
				t.Errorf("%s lacks --%s", command.CommandPath(), flag.Name)
			}
		})
	}
}

func TestTextInTheManPageIsNeverARequest(t *testing.T) {
	if got, want := roff(".png or\n'a' \\ -o\n.svg"), "\\&.png or\n\\(aqa\\(aq \\e \\-o\n\\&.svg"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
