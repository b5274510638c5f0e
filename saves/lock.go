package saves

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockPatience = 30 * time.Second
	lockRetry    = 5 * time.Millisecond
	// Windows cannot remove a file that is open, so there the lock file stays.
	lockIsRemoved = runtime.GOOS != "windows"
)

// hiddenBeside names a file that belongs to the one at path.
func hiddenBeside(path, suffix string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+suffix)
}

// locked runs work while no other scrip on this machine can write to path. The
// lock is a hidden file beside it, since the log itself is replaced by each write.
func locked(path string, work func() error) error {
	lock := flock.New(hiddenBeside(path, ".lock"), flock.SetPermissions(0o666))
	defer lock.Close()
	switch err := acquire(lock); {
	case errors.Is(err, context.DeadlineExceeded):
		return failed("%s: another scrip has been writing to it for %v; try again", path, lockPatience)
	case errors.Is(err, fs.ErrNotExist):
		return failed("cannot write %s: there is no folder %s", filepath.Base(path), filepath.Dir(path))
	case err != nil:
		return failed("cannot lock %s: %w", path, err)
	}
	if lockIsRemoved {
		defer os.Remove(lock.Path())
	}
	return work()
}

// acquire waits for a lock. Its last holder removes the file before letting go,
// so the lock counts only if the file that was locked still has the name.
func acquire(lock *flock.Flock) error {
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	for {
		if _, err := lock.TryLockContext(ctx, lockRetry); err != nil || !lockIsRemoved {
			return err
		}
		held, err := lock.Stat()
		if err != nil {
			return err
		}
		if named, err := os.Stat(lock.Path()); err == nil && os.SameFile(held, named) {
			return nil
		}
		if err := lock.Unlock(); err != nil {
			return err
		}
	}
}
