// Command rabbitmq runs the tests' RabbitMQ for demos, until it is interrupted. Once the broker serves,
// it prints the keys of a connection Secret, for kubectl's --from-env-file.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/millrace-dev/millrace/test/brokers"
)

func main() {
	address := flag.String("address", "127.0.0.1", "IP address to listen on")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()

	var program brokers.Program
	defer program.CleanUp()
	rabbit := brokers.RabbitMQ(&program, *address, brokers.WithStreams())
	fmt.Printf("uri=%s\nstreamUri=rabbitmq-stream://%s\nusername=%s\npassword=%s\n",
		rabbit.ManagementURL(), rabbit.StreamAddress, brokers.Username, brokers.Password)
	<-ctx.Done()
}
