package browsertest_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"scrip/commands/internal/web/browsertest"
)

// drop drags a file onto the page.
func (p *table) drop(path string) {
	p.t.Helper()
	for _, step := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
		if _, err := chromedp.Call(p.Context, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: 200, Y: 200, Data: data}); err != nil {
			p.t.Fatal(err)
		}
	}
}

// saveMail gives the mail that the page saves, as a file.
func (p *table) saveMail() string {
	p.t.Helper()
	p.Run(`URL.createObjectURL = (blob) => { window.saved = blob; return "#" }; HTMLAnchorElement.prototype.click = () => {}`)
	p.Press("#send")
	p.wantLabels()
	p.Press("#save-mail")
	p.Press("dialog .close")
	path := filepath.Join(p.t.TempDir(), "turn.eml")
	if err := os.WriteFile(path, []byte(browsertest.Value[string](p.Tab, "saved.text()")), 0o600); err != nil {
		p.t.Fatal(err)
	}
	return path
}

// playsByPost has Bob on the page, and Ann on the command line of another machine.
func playsByPost(t *testing.T, p *table) {
	home, folder := t.TempDir(), t.TempDir()
	theirs, mail := filepath.Join(folder, "game.jsonl"), filepath.Join(folder, "turn.eml")
	ann := func(args ...string) { scripAs(t, home, append(args, "-g", theirs)...) }
	ann("new", "1830", "--players", "Ann,Bob", "--postal", "--as", "Ann", "--email", "ann@example.com")
	ann("mail", "--to", "bob@example.com", "-o", mail)
	p.open()
	p.drop(mail)
	p.Until(`document.querySelector("[data-form=join]")`)
	p.log = filepath.Join(filepath.Dir(p.log), p.screen().Game)
	p.Set("[data-form=join] input", "bob@example.com")
	p.Press("[data-form=join] .primary")
	ann("receive", p.saveMail())
	ann("pass")
	ann("end-game")
	p.drop(theirs)
	p.Until(`document.querySelector("[data-verb=reject]")`)
	p.wantText(".notice", "Ann")
	p.Press("[data-verb=reject]")
	p.Press("[data-verb=pass]")
	ann("receive", p.saveMail())
	if mine, hers := p.scrip("log", "--script"), scripAs(t, home, "log", "--script", "-g", theirs); mine != hers || p.lastLine().By != "Bob" {
		t.Errorf("Bob has\n%s\nand Ann\n%s", mine, hers)
	}
	p.drop(filepath.Join(home, "missing"))
	p.Until(`document.querySelector("dialog .refusal")`)
}
