// Package saves keeps games in files: it reads, locks and writes logs, holds
// this machine's key and its last accepted copy of each postal game, and takes in
// copies and games from elsewhere.
//
// All of that is done by a Machine, over a Store: the Disk, or Memory in a test or
// a browser. A Home is a Machine on the disk.
//
// On the disk, a write replaces the whole file under a lock, by way of a temporary
// file that is synced and renamed. It lands whole or not at all, and reading needs
// no lock.
//
// An error about what a log holds matches events.ErrBadLog. One about the disk, a
// lock or the key matches ErrSystem.
package saves
