// Package store opens a database whose options are in sight.
package store

import "database/sql"

type Config struct {
	driver, source string
	db             *sql.DB
}

func WithSource(source string) func(*Config) { return func(c *Config) { c.source = source } }

func Open(options ...func(*Config)) (err error) {
	c := &Config{driver: "mysql"}
	for _, option := range options {
		option(c)
	}
	if c.db == nil {
		if c.db, err = sql.Open(c.driver, "shop@tcp(db:3306)/shop"); err != nil { // want `sql.Open has no timeout.*db.Ping`
			return err
		}
	}
	return c.db.Ping()
}
