// Command stand-in serves a recorded provider schema to the real OpenTofu, for tests on machines that cannot
// install the provider. It proves that HCL evaluates, and that names and types fit the schema. It has none of
// a provider's defaults, value checks or replacement rules, and it talks to nothing.
//
// Installed as terraform-provider-NAME_vVERSION, it reads $TOPOFORM_SCHEMAS/NAME-VERSION.json.gz.
package main

import (
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"
)

func main() {
	release := strings.TrimPrefix(filepath.Base(os.Args[0]), "terraform-provider-")
	file := filepath.Join(os.Getenv("TOPOFORM_SCHEMAS"), strings.Replace(release, "_v", "-", 1)+".json.gz")
	address, schema, err := readSchema(file, os.Getenv("TOPOFORM_STAND_IN_UNTYPED") != "")
	if err != nil {
		log.Fatal(err)
	}
	if err := tf6server.Serve(address, func() tfprotov6.ProviderServer { return &server{schema: schema} }); err != nil {
		log.Fatal(err)
	}
}
