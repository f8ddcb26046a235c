// Command main is part of a tree that is silent: the span is started from the incoming context.
package main

import (
	"context"
	"database/sql"
	"fmt"
	"log"
	"os"
	"time"

	"example.com/cases/lostdeadline/decorator_chain_background/good/tracing"
	"example.com/cases/lostdeadline/decorator_chain_background/good/users"
)

func main() {
	db, err := sql.Open("pgx", os.Getenv("DATABASE_URL"))
	if err != nil {
		log.Fatal(err)
	}
	var repo users.Repo = users.SQL{DB: db}
	repo = tracing.Users{Repo: repo, Audit: db}
	repo = users.Bounded{Repo: repo, Limit: time.Second}
	fmt.Println(repo.Email(context.Background(), os.Args[1]))
}
