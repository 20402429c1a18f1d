format: jb-book
root: chapters/index
parts:
  - caption: Before you read
    chapters:
      - file: chapters/tasks
  - caption: I. Small samples
    chapters:
      - file: chapters/01-illusion
      - file: chapters/02-uniform-prior
      - file: chapters/03-succession
      - file: chapters/04-likeliest-sample
      - file: chapters/05-forgetting
      - file: chapters/06-noise
      - file: chapters/07-sample-size
      - file: chapters/08-priors
