// Package backups is silent: each round goes on to the parent of the last.
package backups

import (
	"database/sql"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

type backup struct{ name, parent string }

func find(db *sql.DB, name string) (*backup, error) {
	b := new(backup)
	return b, db.QueryRow("SELECT name, parent FROM backups WHERE name = $1", name).Scan(&b.name, &b.parent)
}

func Index(db *sql.DB, b *backup, suffix string) (err error) {
	for b.parent != "" {
		if b, err = find(db, b.parent); err != nil {
			return err
		}
		resp, err := client.Get("https://files.example.com/" + b.name + suffix)
		if err != nil {
			continue
		}
		resp.Body.Close()
		if resp.ContentLength == 0 {
			break
		}
		if resp.Header.Get("X-Packed") != "" {
			suffix = ".gz"
		}
	}
	return nil
}
