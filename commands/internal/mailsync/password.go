package mailsync

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"strings"
	"time"

	"scrip/events/textfile"
	"scrip/saves/mail"
)

// commandPatience leaves time to unlock a password manager.
const commandPatience = 2 * time.Minute

// findPassword puts the password or token in the settings, if they name a login.
func (o *Office) findPassword(ctx context.Context) (err error) {
	s := o.Settings
	switch given := os.Getenv(mail.PasswordVariable); {
	case s.User == "":
	case len(s.PasswordCommand) > 0:
		if o.printed == "" {
			o.printed, err = runPasswordCommand(ctx, s.PasswordCommand)
		}
		s.Password = o.printed
	case given != "":
		s.Password = given
	case s.Auth == mail.XOAuth2:
		return fault("%s logs in by OAuth. Add to %s a password_command that prints a token.", s.User, o.MailSettingsPath())
	default:
		if o.typed == "" && o.AskPassword != nil {
			o.typed, err = o.AskPassword(s.User)
		}
		if s.Password = o.typed; s.Password == "" && err == nil {
			return fault("Put the password of %s in the environment variable %s, or add to %s a password_command that prints it.",
				s.User, mail.PasswordVariable, o.MailSettingsPath())
		}
	}
	return err
}

// runPasswordCommand gives the first line that a program prints. What it prints
// is never shown, and what it says on stderr only if it fails.
func runPasswordCommand(ctx context.Context, words []string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, commandPatience)
	defer cancel()
	command := exec.CommandContext(ctx, words[0], words[1:]...)
	var printed, said start
	// An agent that it starts may keep the pipes open.
	command.Stdout, command.Stderr, command.WaitDelay = &printed, &said, time.Second
	if err := command.Run(); err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		reason := strings.Join(strings.Fields(string(said)), " ")
		return "", fault("The password_command %q failed: %.300s.", words[0], cmp.Or(strings.TrimRight(reason, "."), sentence(err)))
	}
	text, _ := textfile.Head(bytes.NewReader(printed), len(printed)*2)
	first, _, _ := strings.Cut(string(textfile.WithLineFeeds(text)), "\n")
	if first == "" {
		return "", fault("The password_command %q printed no password on its first line.", words[0])
	}
	return first, nil
}

// start keeps as much of what is written to it as the longest token needs.
type start []byte

func (s *start) Write(p []byte) (int, error) {
	const longest = 64 << 10
	*s = append(*s, p[:min(len(p), longest-len(*s))]...)
	return len(p), nil
}
