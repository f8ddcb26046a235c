// Command main is part of a tree that is reported: the tracing decorator starts its span from Background, so the deadline of the decorator around it never reaches the query.
package main

import (
	"context"
	"database/sql"
	"fmt"
	"log"
	"os"
	"time"

	"example.com/cases/lostdeadline/decorator_chain_background/bad/tracing"
	"example.com/cases/lostdeadline/decorator_chain_background/bad/users"
)

func main() {
	db, err := sql.Open("pgx", os.Getenv("DATABASE_URL"))
	if err != nil {
		log.Fatal(err)
	}
	var repo users.Repo = users.SQL{DB: db}
	repo = tracing.Users{Repo: repo, Audit: db}
	repo = users.Bounded{Repo: repo, Limit: time.Second}
	fmt.Println(repo.Email(context.Background(), os.Args[1])) // want `SELECT gets context\.Background\(\) in tracing\.Users\.Email although ctx is in scope`
}
