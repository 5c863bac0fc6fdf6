task: scenescape
dataset_path: json
dataset_kwargs:
  data_files:
    test: /data/release-2/lmms_eval/test.jsonl
test_split: test
output_type: generate_until
doc_to_text: prompt
doc_to_target: letter
generation_kwargs:
  max_new_tokens: 512
  temperature: 0
  do_sample: false
doc_to_visual: !function utils.doc_to_visual
process_results: !function utils.process_results
metric_list:
- {metric: accuracy, aggregation: !function utils.accuracy, higher_is_better: true}
- {metric: quartet_accuracy, aggregation: !function utils.quartet_accuracy, higher_is_better: true}
