package session

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"scrip/saves/mail"
)

// MailSettingsPath is where the player's mail settings are, or will be.
func (d *Device) MailSettingsPath() string { return filepath.Join(string(d.Saves.Home), "mail.toml") }

// MailSettings reads the player's mail settings. It gives nil if there are none.
func (d *Device) MailSettings() (*mail.Settings, error) {
	if d.Saves.Home == "" {
		return nil, nil
	}
	file, err := d.Saves.Store.Open(d.MailSettingsPath())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var settings *mail.Settings
	if err == nil {
		defer file.Close()
		settings, err = mail.ReadSettings(file)
	}
	if err != nil {
		return nil, &Problem{Exit: ExitSystem, Code: "system", Message: fmt.Sprintf("%s: %v.", d.MailSettingsPath(), err), Hint: "help sync", Cause: err}
	}
	return settings, nil
}

// Syncs reports whether the player has set up a mailbox for sync.
func (d *Device) Syncs() bool {
	settings, _ := d.MailSettings()
	return settings != nil && settings.IMAPHost != ""
}
