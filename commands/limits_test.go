package commands

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"scrip/commands/internal/session"
)

func TestInputPastALimitIsRefusedByName(t *testing.T) {
	inEmptyFolder(t)
	mustRun(t, "", "new", "--players", "Ann,Bob")
	settings := filepath.Join(os.Getenv("SCRIP_HOME"), "mail.toml")
	script, send := []string{"script", "in"}, []string{"mail", "--send", "--to", "bob@example.org"}
	variant := []string{"new", "--players", "Ann,Bob", "--variant", "./in", "-g", "other.jsonl"}
	for _, c := range []struct {
		args       []string
		file, text string
		code       session.Exit
		want       string
	}{
		{script, "in", strings.Repeat("\r", 1_000_000+1), session.ExitUsage, "limit of 1,000,000 lines"},
		{script, "in", "\nnote " + strings.Repeat("a", 1<<20), session.ExitUsage, "Line 2 of the script is longer"},
		{script, "in", strings.Repeat("variant\nopening_row = 3\nend\n", 2), session.ExitUsage, "only one variant"},
		{script, "in", "expect " + strings.Repeat("a.", 1000) + " 1", session.ExitUsage, "no key"},
		{script, "in", "hex H10 -o hex.svg", session.ExitUsage, "writes no file"},
		{variant, "in", "[" + strings.Repeat("k", 1000) + "]\na = 1", session.ExitUsage, "a key has at most"},
		{variant, "in", `a = {"` + strings.Repeat("k", 1000) + `" = {b = 1}}`, session.ExitUsage, "a key has at most"},
		{variant, "in", "a = [" + strings.Repeat("{b=1},", 6000) + "]", session.ExitUsage, "at most 5000 keys"},
		{send, settings, strings.Repeat("a.", 3000) + "a = 1", session.ExitSystem, "limit of 4 KiB"},
	} {
		if err := os.WriteFile(c.file, []byte(c.text), 0o600); err != nil {
			t.Fatal(err)
		}
		var out, errs strings.Builder
		code := session.Exit(Run(c.args, nil, &out, &errs))
		if code != c.code || !strings.Contains(errs.String(), c.want) || errs.Len() > 600 {
			t.Errorf("%.30q: exit code %d and %.700q, want %d and %q", c.text, code, errs.String(), c.code, c.want)
		}
	}
}
