// Command image packs static programs into a container image, without Docker.
//
//	image -name REF [-arch LIST] [-output FILE] [-push] PROGRAM...
//
// The first program is the entry point, and {arch} in a program's path stands for the architecture. Several
// architectures give an index of images. It prints the digest.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"runtime"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/remote"
)

func main() {
	log.SetFlags(0)
	reference := flag.String("name", "", "the image's name and tag")
	output := flag.String("output", "", "write an archive to this file")
	push := flag.Bool("push", false, "push with the credentials of docker or podman login")
	arch := flag.String("arch", runtime.GOARCH, "the architectures of the programs, separated by commas")
	flag.Parse()

	if err := run(*reference, *output, *push, strings.Split(*arch, ","), flag.Args()); err != nil {
		log.Fatal("error: ", err)
	}
}

func run(reference, output string, push bool, architectures, programs []string) error {
	if len(programs) == 0 {
		return errors.New("name at least one program")
	}
	tag, err := name.NewTag(reference)
	if err != nil {
		return fmt.Errorf("-name: %w", err)
	}
	image, err := buildAll(architectures, programs)
	if err != nil {
		return err
	}
	digest, err := image.Digest()
	if err != nil {
		return err
	}
	if output != "" {
		// The second tag follows the content, so deploying a new build rolls the pods.
		repository := strings.TrimSuffix(reference, ":"+tag.TagStr())
		tags := []string{repository + ":" + tag.TagStr(), repository + ":" + digest.Hex[:12]}
		if err := writeArchive(output, image, tags); err != nil {
			return fmt.Errorf("write %s: %w", output, err)
		}
	}
	if push {
		if err := remote.Push(tag, image, remote.WithAuthFromKeychain(authn.DefaultKeychain)); err != nil {
			return fmt.Errorf("push %s: %w", tag, err)
		}
	}
	fmt.Println(digest)
	return nil
}
