//go:build unix

package saves

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestAWriteKeepsTheOwnerAndGroup(t *testing.T) {
	owner, group := 4321, 4322
	if os.Getuid() != 0 {
		groups, err := os.Getgroups()
		if err != nil || len(groups) < 2 {
			t.Skip("needs root, or a second group")
		}
		if owner, group = os.Getuid(), groups[0]; group == os.Getgid() {
			group = groups[1]
		}
	}
	path := saved(t, []byte("old"))
	must(t, os.Chown(path, owner, group))
	must(t, Disk{}.Write(path, []byte("new"), Shared))
	info, err := os.Stat(path)
	must(t, err)
	if stat := info.Sys().(*syscall.Stat_t); int(stat.Uid) != owner || int(stat.Gid) != group {
		t.Errorf("it belongs to %d:%d", stat.Uid, stat.Gid)
	}
}

func TestALockIsOpenToAllWhoShareTheFolder(t *testing.T) {
	path := saved(t, nil)
	must(t, locked(path, func() error {
		info, err := os.Stat(hiddenBeside(path, ".lock"))
		if err == nil && info.Mode().Perm() != 0o666 {
			t.Errorf("its mode is %v", info.Mode())
		}
		return err
	}))
}

func TestAHardLinkIsNoticed(t *testing.T) {
	path, disk := saved(t, nil), Disk{}
	alone := disk.HardLinked(path)
	if must(t, os.Link(path, path+"2")); alone || !disk.HardLinked(path) {
		t.Errorf("alone %t, linked %t", alone, disk.HardLinked(path))
	}
}

func TestAFailedExportLeavesTheEarlierFile(t *testing.T) {
	path := saved(t, []byte("earlier"))
	err := Disk{}.Export(path, func(w io.Writer) error {
		_, err := io.WriteString(w, "half")
		return errors.Join(err, syscall.ENOSPC)
	})
	if !errors.Is(err, ErrSystem) || string(contentOf(t, path)) != "earlier" {
		t.Errorf("got %v, and %q", err, contentOf(t, path))
	}
	wantAlone(t, path)
}

func TestAnExportGoesIntoAPipe(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(pipe, 0o600))
	read := make(chan []byte)
	go func() {
		data, _ := os.ReadFile(pipe)
		read <- data
	}()
	must(t, Disk{}.Export(pipe, func(w io.Writer) error {
		_, err := io.WriteString(w, "map")
		return err
	}))
	if got := <-read; string(got) != "map" {
		t.Errorf("got %q", got)
	}
}
