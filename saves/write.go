package saves

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"scrip/events"
)

const (
	lockPatience = 30 * time.Second
	lockRetry    = 5 * time.Millisecond
)

// Encode is a log's text: UTF-8, one line of JSON for each, ending in LF.
func Encode(lines []*events.Line) []byte {
	const usualLine = 320
	text := make([]byte, 0, usualLine*len(lines))
	for _, line := range lines {
		text = append(line.Append(text), '\n')
	}
	return text
}

// locked runs work while no other scrip on this machine can write to path. The
// lock is a hidden file beside it, since the log itself is replaced by each write.
// That file stays: removing it would let two processes lock different files.
func locked(path string, work func() error) error {
	lock := flock.New(filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock"), flock.SetPermissions(0o666))
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	if _, err := lock.TryLockContext(ctx, lockRetry); errors.Is(err, context.DeadlineExceeded) {
		return failed("%s: another scrip has been writing to it for %v; try again", path, lockPatience)
	} else if err != nil {
		return failed("cannot lock %s: %w", path, err)
	}
	defer lock.Close()
	return work()
}

// resolve follows links, so that a write replaces the log and not a link to it,
// and so that one file has one lock and one name.
func resolve(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		return filepath.Join(folder, filepath.Base(path))
	}
	return path
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func writeLines(path string, lines []*events.Line) error {
	text := Encode(lines)
	if len(text) > MaxLogBytes {
		return failed("%s: the log would grow past its limit of %d MiB", path, MaxLogBytes>>20)
	}
	return writeFile(path, text, 0o644)
}

// writeFile replaces a file whole or not at all. A new file gets the mode given.
func writeFile(path string, content []byte, mode fs.FileMode) error {
	info, err := os.Stat(path)
	isNew := err != nil
	if !isNew && info.Mode()&0o222 == 0 {
		return failed("cannot write %s: it is read-only", path)
	}
	if err := atomic.WriteFile(path, bytes.NewReader(content)); err != nil {
		return failed("cannot write %s, which is unchanged: %w", path, err)
	}
	// The content has landed, so nothing after this may report a failure. Not
	// every file system has modes, or can sync the folder that records the rename.
	if isNew {
		_ = os.Chmod(path, mode)
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
	return nil
}
