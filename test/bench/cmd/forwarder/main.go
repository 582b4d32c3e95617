// Command forwarder is the benchmark's yardstick: a net/http proxy that checks, retries and counts nothing.
// It passes a request for /N to the first N of the URLs in its arguments, and answers once they have.
package main

import (
	"bytes"
	"io"
	"log"
	"net/http"
	"os"
	"strconv"
	"sync"
	"time"
)

func main() {
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 1000}}
	forward := func(from *http.Request, url string, body []byte) {
		request, err := http.NewRequestWithContext(from.Context(), http.MethodPost, url, bytes.NewReader(body))
		if err != nil {
			log.Fatal(err)
		}
		request.Header = from.Header
		if response, err := client.Do(request); err == nil {
			_, _ = io.Copy(io.Discard, response.Body)
			_ = response.Body.Close()
		}
	}

	server := &http.Server{Addr: ":8080", ReadHeaderTimeout: time.Minute}
	server.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		count, _ := strconv.Atoi(r.URL.Path[1:])
		body := make([]byte, r.ContentLength)
		_, _ = io.ReadFull(r.Body, body)
		var others sync.WaitGroup
		for _, url := range os.Args[2 : 1+count] {
			others.Go(func() { forward(r, url, body) })
		}
		forward(r, os.Args[1], body)
		others.Wait()
		w.WriteHeader(http.StatusAccepted)
	})
	log.Fatal(server.ListenAndServe())
}
