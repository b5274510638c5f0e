package post

import (
	"cmp"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"scrip/commands/internal/mailsync"
	"scrip/commands/internal/session"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/variants"
)

var syncVerb = &verbs.Verb{Usage: words.Usage{
	Name: "sync", Group: words.Posting, Syntax: "[DIR]",
	Summary: "take in the mail of your games, and send your moves",
	About: `It reads your mailbox, takes in the mail of the postal games in DIR (or in this
folder) as receive would, and sends one mail for each game in which you have
written something new. It saves invitations, and joins nothing. No mail is marked,
moved or deleted, and only those with [scrip ...] in the subject are downloaded.

The first sync asks for your address, and writes mail.toml in SCRIP_HOME:

  user = "ann@example.org"
  host = "smtp.example.org"
  imap_host = "imap.example.org"
  password_command = ["pass", "show", "mail"]

The password is what that command prints, or else SCRIP_SMTP_PASSWORD, or else you
are asked for it. Large providers want an app password. For Outlook.com, set
auth = "xoauth2" and let the command print a token. The other settings are port,
security, imap_port, imap_security, folder, from and page_url.`,
	Examples: []string{"sync", "sync --watch", "sync ~/games --remind 3d"},
	Flags: []words.Flag{
		{Name: "watch", Kind: words.Switch, About: "stay on, and sync whenever a mail comes or you move"},
		{Name: "remind", About: "send one reminder to a player who has held up a game for `SPAN`, such as 3d"},
		noPictureFlag,
	},
}, Run: syncGames}

func syncGames(c *verbs.Call) error {
	if err := c.Counted(c.Args, 0, 1); err != nil {
		return err
	}
	remind, err := remindAfter(c)
	if err != nil {
		return err
	}
	folder := folderOf(c)
	if _, err := verbs.LogsUnder(folder); err != nil {
		return err
	}
	office, err := openOffice(c, folder)
	if err != nil {
		return err
	}
	if c.Bool("no-picture") {
		office.Picture = nil
	}
	if office.Remind = remind; c.Bool("watch") {
		return watchMail(c, office)
	}
	round, err := office.Sync(c.Context.Context)
	if err != nil && !round.HasNews() {
		return err
	}
	if failed := round.Failure(); failed != nil && err == nil {
		// It is shown last, as the command's own error.
		if !c.JSON() {
			round.Failed = slices.DeleteFunc(slices.Clone(round.Failed), func(f mailsync.Failed) bool {
				return f.Game == failed.Game && f.Error.Message == failed.Error.Message
			})
		}
		err = new(failed.Problem())
	}
	if c.JSON() {
		return cmp.Or(c.Out.JSON(round), err)
	}
	showRound(c, folder, round)
	return err
}

func remindAfter(c *verbs.Call) (time.Duration, error) {
	if !c.IsSet("remind") {
		return 0, nil
	}
	span, err := variants.ParseSpan("--remind", c.String("remind"))
	if err != nil || span <= 0 {
		return 0, words.Errorf("--remind takes a length of time, such as 36h, 3d or 1w, and %.40q is none.", c.String("remind")).Try("sync --remind 3d")
	}
	return span, nil
}

// folderOf is the folder that was typed, or else that of the log that is named.
func folderOf(c *verbs.Call) string {
	if len(c.Args) > 0 {
		return filepath.Clean(c.Args[0])
	}
	folder := filepath.Dir(c.String("game"))
	if filepath.Base(folder) == mailsync.Invitations {
		return filepath.Dir(folder)
	}
	return folder
}

func showRound(c *verbs.Call, folder string, round mailsync.Round) {
	if !round.HasNews() {
		c.Out.Paragraph("No new mail.")
	}
	round.Show(c.Out, c.Errs)
	if len(round.Sent) > 0 || len(round.Received) == 0 {
		c.Out.Blank()
	}
	showGames(c, folder, round.Games)
	// With one game to play there is room for its moves.
	yours := slices.DeleteFunc(slices.Clone(round.Received), func(got mailsync.Received) bool {
		return !session.Needs(got.Got.Log, c.Me(got.Got.Log))
	})
	if len(yours) == 1 {
		c.Out.Blank()
		c.PointTo(yours[0].Game)
		c.ShowNext(yours[0].Got.Log)
	}
}

func watchMail(c *verbs.Call, office *mailsync.Office) error {
	ctx, stop := signal.NotifyContext(c.Context.Context, os.Interrupt, syscall.SIGTERM)
	defer stop()
	started := false
	return office.Watch(ctx, func(round mailsync.Round, err error) {
		switch {
		case err != nil:
			c.ShowProblem(session.ProblemOf(err), c.JSON())
		case c.JSON():
			_ = c.Out.JSONLine(round) // The watch is of use even if nobody hears of it.
		default:
			if started {
				c.Out.Blank()
				c.Out.Heading("%s", c.Now().Format("Monday 2 January, 15:04"))
			}
			showRound(c, office.Folder, round)
			if _ = c.Out.Flush(); !started {
				c.Errs.Paragraph("Watching for mail and for your moves; Ctrl-C stops.")
			}
			started = true
		}
		_, _ = c.Out.Flush(), c.Errs.Flush()
	})
}
