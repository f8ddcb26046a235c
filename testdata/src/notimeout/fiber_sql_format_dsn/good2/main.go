// Package main is fine: the DSN's options are out of sight.
package main

import (
	"database/sql"
	"log"
	"os"

	"github.com/gofiber/fiber/v2"
)

func main() {
	dsn := os.Getenv("DSN")
	db, err := sql.Open("mysql", dsn)
	if err != nil {
		log.Fatal(err)
	}
	app := fiber.New()
	app.Get("/names/:id", func(c *fiber.Ctx) error {
		var name string
		err := db.QueryRowContext(c.UserContext(), "SELECT name FROM people WHERE id = ?", c.Params("id")).Scan(&name)
		if err != nil {
			return err
		}
		return c.SendString(name)
	})
	log.Fatal(app.Listen(":3000"))
}
