// Package seats runs one transaction again at once.
package seats

import (
	"gorm.io/gorm"
)

func Hold(db *gorm.DB, seat int) (err error) {
	for range 3 { // want `UPDATE seats is tried up to 3 times by the loop in`
		err = db.Transaction(func(tx *gorm.DB) error { return tx.Exec("UPDATE seats SET held = true WHERE id = ?", seat).Error })
		if err == nil {
			break
		}
	}
	return err
}
