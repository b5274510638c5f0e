package verbs

import (
	"os"
	"path/filepath"

	"scrip/commands/internal/mailsync"
	"scrip/commands/internal/words"
	"scrip/saves/mail"
)

// LogsUnder lists the logs in a folder, and in the folders directly inside it.
func LogsUnder(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, words.Errorf("The folder cannot be read: %v.", err).Try("games")
	}
	paths := LogsIn(folder)
	for _, entry := range entries {
		if name := entry.Name(); name[0] != '.' {
			paths = append(paths, LogsIn(filepath.Join(folder, name))...)
		}
	}
	return paths, nil
}

// Office serves the games under a folder through a mail account. It never asks for a password.
func (con *Console) Office(folder string, settings *mail.Settings) *mailsync.Office {
	if settings.IMAPHost == "" {
		// Settings that were written for sending alone need no change at a large provider.
		settings.IMAPHost = mailsync.MailboxBeside(settings.Host)
	}
	return &mailsync.Office{
		Device: con.Device, Settings: settings, Picture: MailPicture,
		Folder: filepath.Clean(folder), Logs: func() ([]string, error) { return LogsUnder(filepath.Clean(folder)) },
	}
}
