// Package leases is silent: Stop deletes the entry that the loop tests.
package leases

import (
	"database/sql"
	"sync"
	"time"
)

type Keeper struct {
	db     *sql.DB
	mu     sync.Mutex
	state  string
	wanted map[string]bool
}

func (k *Keeper) Stop(id string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.state = "stopped"
	delete(k.wanted, id)
}

func (k *Keeper) goesOn(id string) bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.wanted[id]
}

func (k *Keeper) Release(id string) {
	for k.goesOn(id) {
		if _, err := k.db.Exec("DELETE FROM leases WHERE id = $1", id); err == nil {
			return
		}
		time.Sleep(time.Second)
	}
}
