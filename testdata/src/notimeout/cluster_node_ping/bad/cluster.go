// Package cluster probes each database node with Ping, which has no context, on
// a connection with no read timeout; an overloaded node freezes the scheduler.
// https://github.com/percona/pxc_scheduler_handler/pull/67
package cluster

import (
	"database/sql"
	"fmt"
	"log"
)

type Node struct {
	Addr string
	db   *sql.DB
}

func (n *Node) connect(account string) error {
	db, err := sql.Open("mysql", fmt.Sprintf("%s@tcp(%s)/?parseTime=true", account, n.Addr)) // want `sql\.Open.*db\.Ping.*Node\.connect`
	if err != nil {
		return err
	}
	if err := db.Ping(); err != nil {
		db.Close()
		return err
	}
	n.db = db
	return nil
}

// Reachable returns the nodes that answer.
func Reachable(account string, addrs []string) []*Node {
	var up []*Node
	for _, addr := range addrs {
		n := &Node{Addr: addr}
		if err := n.connect(account); err != nil {
			log.Printf("node %s is down: %v", addr, err)
			continue
		}
		up = append(up, n)
	}
	return up
}
