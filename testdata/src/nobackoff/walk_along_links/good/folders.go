// Package folders is silent: a row that cannot be read is looked up elsewhere, and the walk goes on to its parent.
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
	for {
		next := stored(db, f)
		if next == nil {
			next = &folder{parent: f.parent}
		} else if next.parent == nil {
			return next
		}
		f = next
	}
}
