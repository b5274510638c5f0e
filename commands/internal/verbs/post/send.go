package post

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"scrip/commands/internal/session"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/saves/mail"
)

// send hands the letter to the player's own mail server.
func send(c *verbs.Call, letter *mail.Letter, lacking []events.Player) error {
	if len(letter.To) == 0 && len(lacking) > 0 {
		return words.Errorf("The log has no address for %s. Give each with --to.", prose.List(lacking, "or")).
			Try("mail --send --to " + events.Quote(string(lacking[0])+"=ADDRESS"))
	}
	settings := filepath.Join(string(c.Saves.Home), "mail.toml")
	account, err := mailAccount(settings)
	if err != nil {
		return err
	}
	for _, from := range []string{account.From, letter.From.Email, account.User} {
		if letter.From.Email, err = mail.ParseAddress(from); err == nil {
			break
		}
	}
	if err != nil {
		return mailFault(`The mail needs your address. Add from = "you@example.org" to %s.`, settings)
	}
	if err := account.Send(c.Context.Context, letter); err != nil {
		return mailFault("The mail was not sent through %s, port %d: %v.", account.Host, account.Port, err)
	}
	return nil
}

func mailAccount(settings string) (*mail.Account, error) {
	file, err := os.Open(settings)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, mailFault("To send mail, put your SMTP account in %s, and its password in %s:\n%s\n%s",
			settings, mail.PasswordVariable, `  host = "smtp.example.org"`, `  user = "ann@example.org"`)
	} else if err != nil {
		return nil, session.SystemError(err)
	}
	defer file.Close()
	account, err := mail.ReadAccount(file)
	if err != nil {
		return nil, mailFault("%s: %v.", settings, err)
	}
	if account.Password = os.Getenv(mail.PasswordVariable); account.Password == "" && account.User != "" {
		return nil, mailFault("Put the password of %s in the environment variable %s.", account.User, mail.PasswordVariable)
	}
	return account, nil
}

// mailFault is a failure to send, which leaves the mail to be sent by hand.
func mailFault(format string, args ...any) error {
	return &session.Problem{Exit: session.ExitSystem, Code: "system", Message: fmt.Sprintf(format, args...), Hint: "mail -o turn.eml"}
}
