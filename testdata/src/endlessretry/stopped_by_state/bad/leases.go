// Package leases never asks whether it has been stopped.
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
	return k.state != "stopped"
}

func (k *Keeper) Release(id string) {
	for { // want `the loop in Keeper\.Release repeats DELETE for ever after a timeout: it`
		if _, err := k.db.Exec("DELETE FROM leases WHERE id = $1", id); err == nil {
			return
		}
		time.Sleep(time.Second)
	}
}
