// Package seats is silent: each transaction is for another seat.
package seats

import (
	"gorm.io/gorm"
)

func Hold(db *gorm.DB, seats []int) (err error) {
	for _, seat := range seats {
		err = db.Transaction(func(tx *gorm.DB) error { return tx.Exec("UPDATE seats SET held = true WHERE id = ?", seat).Error })
		if err == nil {
			break
		}
	}
	return err
}
