package start

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/signal"
	"path"
	"path/filepath"
	"syscall"
	"time"

	"github.com/pkg/browser"

	"scrip/commands/internal/mailsync"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/web/assets"
	"scrip/commands/internal/web/calls"
	"scrip/commands/internal/web/loopback"
	"scrip/commands/internal/web/postman"
	"scrip/commands/internal/words"
	"scrip/projection"
	"scrip/saves"
	"scrip/saves/mail"
)

var openVerb = &verbs.Verb{Usage: words.Usage{
	Name: "open", Group: words.Starting,
	Summary: "play in your browser, by pointing at the board",
	About: `It serves the games of this folder to this machine alone, until you press Ctrl-C.
With no game it offers a new one. Each move is saved at once, as the same line that
the command would write, so you can use the terminal alongside. Once scrip sync has
set up your mail account, the page's Sync button does the same, and can keep watch.

The address holds a secret: whoever has it can move for you.`,
	Examples: []string{"open", "open --bot Bob --bot Cy=random", "open -g friday.jsonl --no-browser --port 8018"},
	Flags: []words.Flag{
		{Name: "port", About: "listen on port `N` of this machine (default: any free one)"},
		{Name: "no-browser", Kind: words.Switch, About: "only print the address"},
		botFlag,
		verbs.SeedFlag,
	},
}, Run: open}

func open(c *verbs.Call) error {
	if c.Out.AtPrompt {
		return words.Errorf("Leave the prompt first, or type scrip open in another terminal.").Try("quit")
	}
	port, err := portOf(c)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(c.Context.Context, os.Interrupt, syscall.SIGTERM)
	defer stop()
	desk := deskFor(c)
	desk.Mailbox = postmanFor(ctx, c, desk)
	server, err := loopback.Listen(port, assets.Files, desk.Answer)
	if err != nil {
		return session.SystemError(fmt.Errorf("the page cannot be served: %w", err))
	}
	if err := seatBots(c, desk); err != nil {
		return err
	}
	if err := announce(c, server.URL()); err != nil {
		return session.SystemError(err)
	}
	if !c.Bool("no-browser") {
		go startBrowser(server.URL())
	}
	go tend(ctx, desk)
	if err := server.Serve(ctx); err != nil {
		return session.SystemError(err)
	}
	return nil
}

func portOf(c *verbs.Call) (int, error) {
	if !c.IsSet("port") {
		return 0, nil
	}
	port, err := words.Number[int]("a port", c.String("port"))
	if err == nil && (port < 0 || port > 65535) {
		err = words.Errorf("A port is from 1 to 65535.").Try("open")
	}
	return port, err
}

// deskFor serves the folder of the log that -g names, or else this folder.
func deskFor(c *verbs.Call) *calls.Desk {
	device := *c.Device
	desk := &calls.Desk{Device: &device, Folder: ".", Seating: new(saves.Memory), Compose: mailFile(&device)}
	if log := c.String("game"); log != "" {
		desk.Folder, desk.Opened = filepath.Dir(log), filepath.Base(log)
	}
	if filepath.Base(desk.Folder) == mailsync.Invitations {
		desk.Folder, desk.Opened = filepath.Dir(desk.Folder), mailsync.Invitations+"/"+desk.Opened
	}
	desk.List = func() []string { return append(logsIn(desk.Folder, "."), logsIn(desk.Folder, mailsync.Invitations)...) }
	return desk
}

// logsIn names the logs in a part of a folder. It follows no link, since one may lead out of the folder.
func logsIn(folder, part string) (names []string) {
	inner := filepath.Join(folder, part)
	if info, err := os.Lstat(inner); part != "." && (err != nil || !info.IsDir()) {
		return nil
	}
	for _, log := range verbs.LogsIn(inner) {
		if info, err := os.Lstat(log); err == nil && info.Mode().IsRegular() {
			names = append(names, path.Join(part, filepath.Base(log)))
		}
	}
	return names
}

// postmanFor syncs the desk's games, and no others.
func postmanFor(ctx context.Context, c *verbs.Call, desk *calls.Desk) *postman.Postman {
	return &postman.Postman{Context: ctx, Device: c.Device, OfficeFor: func(settings *mail.Settings) *mailsync.Office {
		office, device := c.Office(desk.Folder, settings), *c.Device
		// The desk gives the same warnings when it opens a game.
		device.Saves.Warn, device.OnSave = func(string) {}, nil
		office.Device, office.Logs = &device, func() (paths []string, _ error) {
			for _, name := range desk.List() {
				paths = append(paths, filepath.Join(desk.Folder, name))
			}
			return paths, nil
		}
		return office
	}}
}

// mailFile writes the mail that "mail -o" would.
func mailFile(device *session.Device) func(*projection.Log, []string) ([]byte, error) {
	return func(game *projection.Log, to []string) ([]byte, error) {
		letter, _, err := device.Letter(game, "", to, tables.Digest)
		if err != nil {
			return nil, err
		}
		letter.Picture = verbs.MailPicture(game)
		device.Issue(game, letter)
		var file bytes.Buffer
		err = letter.WriteDraft(&file)
		return file.Bytes(), err
	}
}

func seatBots(c *verbs.Call, desk *calls.Desk) error {
	seed, err := verbs.Seed(c)
	if err != nil || !c.IsSet("bot") {
		return err
	}
	game, err := c.Open()
	if err != nil {
		return err
	}
	bots, err := session.NewBots(game, c.StringSlice("bot"), session.SeedOr(seed))
	if err != nil {
		return words.WithHint(err, "help open")
	}
	return desk.SeatBots(bots)
}

func announce(c *verbs.Call, url string) error {
	if c.JSON() {
		if err := c.Out.JSONLine(map[string]string{"url": url}); err != nil {
			return err
		}
	} else {
		c.Out.Paragraph("The table is at this address, until you press Ctrl-C:")
		c.Out.Line("%s", url)
	}
	return c.Out.Flush()
}

// startBrowser may last as long as the browser does.
func startBrowser(url string) {
	browser.Stdout, browser.Stderr = os.Stderr, os.Stderr
	if err := browser.OpenURL(url); err != nil {
		fmt.Fprintf(os.Stderr, "Warning: no browser could be started (%v). Open the address yourself.\n", err)
	}
}

// tend has the bots answer moves from the terminal, even while no page is open.
func tend(ctx context.Context, desk *calls.Desk) {
	for tick := time.Tick(500 * time.Millisecond); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
			desk.Tend()
		}
	}
}
