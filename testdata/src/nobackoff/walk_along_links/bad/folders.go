// Package folders reads one row again at once when that fails.
package folders

import "database/sql"

type folder struct{ parent *folder }

func stored(db *sql.DB, f *folder) *folder {
	var parent folder
	if db.QueryRow("SELECT parent FROM folders WHERE id = $1", f).Scan(&parent) != nil {
		return nil
	}
	return &parent
}

func Root(db *sql.DB, f *folder) *folder {
	for { // want `SELECT.*no wait`
		next := stored(db, f)
		if next == nil {
			next = f
		} else if next.parent == nil {
			return next
		}
		f = next
	}
}
