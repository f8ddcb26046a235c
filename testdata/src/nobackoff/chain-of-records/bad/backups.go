// Package backups fetches the same backup again at once.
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
	for range 3 { // want `GET files\.example\.com is tried up to 3 times by the loop in`
		resp, err := client.Get("https://files.example.com/" + b.name + suffix)
		if err != nil {
			continue
		}
		resp.Body.Close()
		break
	}
	return nil
}
