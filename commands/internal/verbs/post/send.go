package post

import (
	"fmt"

	"scrip/commands/internal/mailsync"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/verbs"
	"scrip/events"
	"scrip/projection"
	"scrip/saves/mail"
)

// send hands the letter to the player's own mail server.
func send(c *verbs.Call, game *projection.Log, letter *mail.Letter, lacking []events.Player) error {
	if err := mailsync.NeedsAddress(letter, lacking); err != nil {
		return err
	}
	settings, err := c.MailSettings()
	if err != nil {
		return err
	} else if settings == nil {
		return &session.Problem{Exit: session.ExitSystem, Code: "system", Hint: "mail -o turn.eml", Message: fmt.Sprintf(
			"To send mail, let scrip sync set up your account. Or put your SMTP account in %s, and its password in %s:\n%s\n%s",
			c.MailSettingsPath(), mail.PasswordVariable, `  host = "smtp.example.org"`, `  user = "ann@example.org"`)}
	}
	if err := officeOf(c, ".", settings).Post(c.Context.Context, letter, lacking); err != nil {
		return err
	}
	// The mail has gone, which must be acknowledged. At worst sync sends it again.
	_ = c.NoteSent(game)
	return nil
}

// officeOf asks at a terminal for a password that has no other source.
func officeOf(c *verbs.Call, folder string, settings *mail.Settings) *mailsync.Office {
	office := c.Office(folder, settings)
	office.AskPassword = func(user string) (string, error) {
		return screen.ReadSecret(c.In, c.Errs, "Password of "+user+" (it is not kept): ")
	}
	return office
}
