package saves

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// The modes of new files, before the user's umask.
const (
	shareable fs.FileMode = 0o666
	private   fs.FileMode = 0o600
)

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

// writeFile replaces a file whole or not at all. A new file gets the mode given.
// The caller holds a lock, so the temporary file can have one name, and each
// write clears away what a killed one has left.
func writeFile(path string, content []byte, mode fs.FileMode) error {
	old, err := os.Stat(path)
	if err == nil && old.Mode()&0o222 == 0 {
		return failed("cannot write %s: it is read-only", path)
	}
	draft := hiddenBeside(path, ".tmp")
	_ = os.Remove(draft)
	if err = writeSynced(draft, content, mode); err == nil {
		// Not every file system has modes.
		if old != nil {
			_ = os.Chmod(draft, old.Mode())
		}
		err = atomic.ReplaceFile(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft)
		return failed("cannot write %s, which is unchanged: %w", path, err)
	}
	// The content has landed, so nothing after this may report a failure. Not
	// every file system can sync the folder that records the rename.
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
	return nil
}

func writeSynced(path string, content []byte, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Sync(), file.Close())
}
