package browsertest_test

import (
	"os"
	"path/filepath"
	"testing"

	"scrip/commands/internal/mailtest"
	"scrip/saves/mail"
)

// syncs has Ann on the page, and Bob at the command line, each with a mailbox.
func syncs(t *testing.T, p *table) {
	t.Setenv(mail.PasswordVariable, mailtest.Password)
	provider, err := mailtest.Start("")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(provider.Close)
	home, folder := t.TempDir(), t.TempDir()
	p.scrip("new", "1830", "--players", "Ann,Bob", "--postal", "--as", "Ann", "--email", provider.Login("ann"))
	p.open()
	p.Press("#sync")
	p.wantNews("not set up")
	for name, home := range map[string]string{"ann": p.home, "bob": home} {
		if err := os.WriteFile(filepath.Join(home, "mail.toml"), []byte(provider.Settings(name)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	p.open()
	p.Press("#send")
	p.Set("dialog input", provider.Login("bob"))
	p.Press("#send-now")
	p.wantNews("Sent game.jsonl to Bob.")
	p.Until(`!document.querySelector("#send")`)

	scripAs(t, home, "sync", folder)
	logs, _ := filepath.Glob(filepath.Join(folder, "*.jsonl"))
	bob := func(args ...string) { scripAs(t, home, append(args, "-g", logs[0])...) }
	bob("join", "--as", "Bob", "--email", provider.Login("bob"))
	bob("sync")
	p.Press("#sync")
	p.wantNews("game.jsonl has 1 new line.")
	p.wantLine(3)

	// Under a watch her move goes out, and her private order answers his, with no press of Sync.
	p.Press(".menu summary")
	p.Press("#watch")
	p.Until(`document.querySelector("#sync.watching")`)
	p.wantNews("no new mail")
	p.Press("[data-verb=pass]")
	p.wantNews("Sent game.jsonl to Bob.")
	p.Press(".menu summary")
	p.Press("[data-opens=order-bid]")
	p.Set("dialog select", "CS")
	p.Set("dialog [type=number]", "60")
	p.Press("dialog [type=checkbox]")
	p.Press("dialog .primary")
	p.wantText(".player .card", "bid CS 60")
	bob("sync")
	bob("bid", "CS", "45")
	bob("sync")
	if p.wantLine(6); p.lastLine().Event.Words() != "bid CS 50" {
		t.Errorf("the last line is %s", p.lastLine().Event.Words())
	}

	other := filepath.Join(folder, "other.jsonl")
	scripAs(t, home, "new", "1889", "--players", "Bob,Ann", "--postal", "--as", "Bob", "-g", other)
	scripAs(t, home, "mail", "--send", "--to", "Ann="+provider.Login("ann"), "-g", other)
	p.wantNews("Bob invites you to a game of 1889")
	p.Press(".mail-news .close")
	p.Press("#games")
	p.Press("#watch")
	p.Until(`!document.querySelector("#sync.watching")`)
	if p.Press("[data-game^=invitations]"); !p.Has("[data-form=join]") {
		t.Error("the invitation cannot be joined")
	}
}

func (p *table) wantNews(text string) {
	p.t.Helper()
	p.Until(`document.querySelector(".mail-news").textContent.includes("` + text + `")`)
	p.Settle()
}
