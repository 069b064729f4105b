load_from:
  - python_module:
      module_name: decant.pipelines.definitions
      location_name: decant
