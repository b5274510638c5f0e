package post

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"scrip/commands/internal/mailsync"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/saves"
	"scrip/saves/mail"
)

// openOffice reads the player's mail settings, or asks for them if there are none.
func openOffice(c *verbs.Call, folder string) (*mailsync.Office, error) {
	if c.Saves.Home == "" {
		return nil, session.SystemError(errors.New("there is no folder for your settings: set SCRIP_HOME"))
	}
	settings, err := c.MailSettings()
	if err != nil {
		return nil, err
	} else if settings != nil {
		return officeOf(c, folder, settings), nil
	}
	text, err := askSettings(c)
	if errors.Is(err, io.EOF) {
		return nil, &session.Problem{Exit: session.ExitSystem, Code: "system", Hint: "help sync",
			Message: fmt.Sprintf("Your mail account is not set up. Answer these questions, or write %s yourself.", c.MailSettingsPath())}
	} else if err != nil {
		return nil, err
	}
	if settings, err = mail.ReadSettings(strings.NewReader(text)); err != nil {
		return nil, words.Errorf("Those answers will not do: %v.", err).Try("help sync")
	}
	office := officeOf(c, folder, settings)
	return office, tryAndSave(c, office, text)
}

// askSettings gives the text of a mail.toml.
func askSettings(c *verbs.Call) (string, error) {
	prompt := screen.NewPrompt(c.In, c.Errs)
	ask := func(question string) (answer string, err error) {
		c.Errs.Paragraph("%s", question)
		for answer == "" && err == nil {
			answer, err = prompt.Read("> ")
			answer = strings.TrimSpace(answer)
		}
		return answer, err
	}
	address, err := ask("scrip sync uses your own mail account. What is your email address?")
	if err != nil {
		return "", err
	}
	if address, err = mail.ParseAddress(address); err != nil {
		return "", words.Errorf("%v.", err).Try("help sync")
	}
	provider, known := mailsync.ProviderOf(address)
	if known {
		c.Errs.Paragraph("Its mail is read from %s, and sent through %s. %s", provider.IMAP, provider.SMTP, provider.Advice)
	} else if provider.IMAP, err = ask("What is its IMAP server? Give a name such as imap.example.org, with :PORT unless that is 993."); err == nil {
		provider.SMTP, err = ask("What is its SMTP server? Give a name such as smtp.example.org, with :PORT unless that is 587.")
	}
	return provider.SettingsText(address), err
}

// tryAndSave keeps settings with which the login works, so that after a slip the next
// sync asks again. Without a password they are kept untried, to have its source added.
func tryAndSave(c *verbs.Call, office *mailsync.Office, text string) error {
	failure := office.TryLogins(c.Context.Context)
	if failure != nil && office.Settings.Password != "" {
		problem := session.ProblemOf(failure)
		problem.Message += " Nothing is saved, so the next sync asks again."
		return &problem
	}
	path, store := c.MailSettingsPath(), c.Saves.Store
	if err := store.Locked(path, saves.Private, func() error { return store.Write(path, []byte(text), saves.Private) }); err != nil {
		return err
	}
	if failure == nil {
		c.Errs.Paragraph("The login works. Your settings are saved in %s, and your password is not: that file shows how to fetch it from a password manager.", path)
	} else {
		c.Errs.Paragraph("Your settings are saved in %s, but the login could not be tried.", path)
	}
	c.Errs.Blank()
	_ = c.Errs.Flush() // The round is of use even if nobody hears of this.
	return failure
}
