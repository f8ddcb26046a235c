- id: resilvet
  name: resilvet
  description: Stop a commit that adds an unsafe retry, a call with no timeout or another resilience fault.
  language: golang
  entry: resilvet
  args: [-since, HEAD]
  # A change in one file can cause a finding in another, so all are analysed.
  pass_filenames: false
  files: (\.go|(^|/)go\.(mod|work))$
