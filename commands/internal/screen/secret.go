package screen

import (
	"cmp"
	"errors"
	"io"
	"os"

	"golang.org/x/term"
)

// ReadSecret asks for a line that is not echoed. It gives "" unless in is a terminal.
func ReadSecret(in io.Reader, out *Screen, label string) (string, error) {
	file, ok := in.(*os.File)
	if !ok || !isTerminal(file) {
		return "", nil
	}
	if err := out.Flush(); err != nil {
		return "", err
	}
	// In raw mode Ctrl-C ends the reading, and so cannot leave the echo off.
	cooked, err := term.MakeRaw(int(file.Fd()))
	if err != nil {
		return "", err
	}
	secret, err := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{in, out.stream}, "").ReadPassword(Escape(label))
	restored := term.Restore(int(file.Fd()), cooked)
	if errors.Is(err, io.EOF) {
		out.Blank()
		return "", restored
	} else if errors.Is(err, term.ErrPasteIndicator) {
		err = nil
	}
	return secret, cmp.Or(err, restored)
}
